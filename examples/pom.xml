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
                <!-- A KNIME that lacks a node offers to install the feature that the node's settings name. -->
                <macrodef name="stamp">
                  <attribute name="key"/>
                  <attribute name="value"/>
                  <sequential>
                    <replaceregexp match='(key="@{key}" type="xstring")[^/]*' replace='\1 value="@{value}"'
                        encoding="UTF-8">
                      <fileset dir="target/workflows" includes="**/settings.xml">
                        <contains text='value="org.lexitally.nodes"' encoding="UTF-8"/>
                      </fileset>
                    </replaceregexp>
                  </sequential>
                </macrodef>
                <delete dir="target/workflows"/>
                <copy todir="target/workflows">
                  <fileset dir="." excludes="src/** target/** */data/out/**"/>
                </copy>
                <stamp key="node-feature-name" value="Lexitally"/>
                <stamp key="node-feature-symbolic-name" value="org.lexitally.feature.feature.group"/>
                <stamp key="node-feature-vendor" value="Lexitally"/>
                <stamp key="node-feature-version" value="${project.version}"/>
                <macrodef name="knwf">
                  <attribute name="name"/>
                  <sequential>
                    <delete file="target/@{name}.knwf"/>
                    <zip destfile="target/@{name}.knwf" basedir="target/workflows" includes="@{name}/**" encoding="UTF-8"/>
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
                <delete dir="target/workflows"/>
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
