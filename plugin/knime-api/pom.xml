<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lexitally-knime-api</artifactId>
  <name>Declarations of the KNIME types that the nodes use</name>
  <description>
    Signatures only, since no registry carries KNIME. They are never shipped and never on a runtime class path.
    With KNIME_HOME naming a KNIME 5.8, the build checks that the nodes compile to the same bytes against the real one.
  </description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>
</project>
