<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lexitally</groupId>
    <artifactId>lexitally</artifactId>
    <version>0.6.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lexitally-on-spark4</artifactId>
  <packaging>pom</packaging>
  <name>Lexitally on Spark 4</name>
  <description>Runs the tests of the module above on Spark 4, with the jar that was built against 3.5.</description>

  <dependencies>
    <dependency>
      <groupId>org.lexitally</groupId>
      <artifactId>lexitally-spark</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <!-- As that Spark ships it. Maven would pick an older one among its dependencies. -->
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>2.13.18</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>provided</includeScope>
              <outputFile>${project.build.directory}/spark.classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <testClassesDirectory>${lexitally.root}/spark/target/test-classes</testClassesDirectory>
          <failIfNoTests>true</failIfNoTests>
          <argLine>@${lexitally.root}/spark/src/test/java.options</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
