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
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../..</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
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
        <resources>
          <!-- The SDK looks for it beside META-INF. -->
          <resource>
            <directory>.</directory>
            <includes>
              <include>plugin.xml</include>
            </includes>
          </resource>
        </resources>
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
    <profile>
      <id>tycho</id>
      <activation>
        <property>
          <name>sdk</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- Tycho compiles a bundle's tests, but does not run them. -->
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
