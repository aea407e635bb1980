<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
  </parent>

  <artifactId>lexitally-test-workflows</artifactId>
  <name>Lexitally test workflows</name>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>org.lexitally.nodes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>lexitally-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- An earlier release is built by the Maven that runs this build, with the same repository. -->
          <argLine>-Dlexitally.maven.offline=${session.offline}</argLine>
          <systemPropertyVariables>
            <lexitally.maven.home>${maven.home}</lexitally.maven.home>
            <lexitally.maven.repository>${settings.localRepository}</lexitally.maven.repository>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
