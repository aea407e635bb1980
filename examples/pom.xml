<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
  </parent>

  <artifactId>lexitally-examples</artifactId>
  <name>Lexitally examples</name>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>org.lexitally.engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- A .knwf file is a zip file of a workflow's folder. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="knwf">
                  <attribute name="name"/>
                  <sequential>
                    <delete file="target/@{name}.knwf"/>
                    <zip destfile="target/@{name}.knwf" basedir="." includes="@{name}/**" excludes="*/data/out/**"
                        encoding="UTF-8"/>
                  </sequential>
                </macrodef>
                <knwf name="first-score"/>
                <knwf name="interviews"/>
                <knwf name="equivalence-study"/>
                <knwf name="translation-study"/>
                <knwf name="no-translator"/>
                <knwf name="compare-groups"/>
                <knwf name="build-dictionary"/>
                <knwf name="matching-law"/>
                <knwf name="validity-check"/>
                <knwf name="sentiment-features"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
