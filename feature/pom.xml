<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
  </parent>

  <artifactId>org.lexitally.feature</artifactId>
  <packaging>${feature.packaging}</packaging>
  <name>Lexitally feature</name>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>org.lexitally.engine</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>plain</id>
      <activation>
        <property>
          <name>!sdk</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- Fills in the qualifier, as Tycho does. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <copy file="feature.xml" todir="target/classes" encoding="UTF-8" overwrite="true">
                      <filterchain>
                        <replacestring from=".qualifier" to=".${qualifier}"/>
                      </filterchain>
                    </copy>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
