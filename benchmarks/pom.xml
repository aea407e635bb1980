<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
  </parent>

  <artifactId>lexitally-benchmarks</artifactId>
  <name>Lexitally benchmarks</name>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>lexitally-test-workflows</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>78.3</version>
    </dependency>
  </dependencies>
</project>
