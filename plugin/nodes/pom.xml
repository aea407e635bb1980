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
  <name>Lexitally nodes</name>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>org.lexitally.engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>lexitally-knime-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Bundle-ManifestVersion>2</Bundle-ManifestVersion>
              <Bundle-SymbolicName>${project.artifactId};singleton:=true</Bundle-SymbolicName>
              <Bundle-Version>${project.version}</Bundle-Version>
              <Bundle-Name>${project.name}</Bundle-Name>
              <Bundle-Vendor>Lexitally</Bundle-Vendor>
              <Bundle-License>Apache-2.0</Bundle-License>
              <Bundle-RequiredExecutionEnvironment>JavaSE-17</Bundle-RequiredExecutionEnvironment>
              <Require-Bundle>${required.bundles}</Require-Bundle>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <properties>
    <!-- The versions are those in KNIME 5.8, where some bundles still carry older numbers. -->
    <required.bundles>org.lexitally.engine;bundle-version="[${project.version},${project.version}]",org.knime.core;bundle-version="[5.8,6)",org.knime.core.ui;bundle-version="[5.8,6)",org.knime.workbench.repository;bundle-version="[5.6,6)",org.knime.filehandling.core;bundle-version="[5.6,6)"</required.bundles>
  </properties>
</project>
