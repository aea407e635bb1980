<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>org.lexitally.nodes</artifactId>
  <packaging>${nodes.packaging}</packaging>
  <name>Lexitally nodes</name>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>org.lexitally.engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>plain</id>
      <activation>
        <property>
          <name>!sdk</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.lexitally</groupId>
          <artifactId>lexitally-knime-api</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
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
                    <copy file="META-INF/MANIFEST.MF" todir="target" encoding="UTF-8" overwrite="true">
                      <filterchain>
                        <replacestring from=".qualifier" to=".${qualifier}"/>
                      </filterchain>
                    </copy>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <forceCreation>true</forceCreation>
              <archive>
                <manifestFile>target/MANIFEST.MF</manifestFile>
              </archive>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
