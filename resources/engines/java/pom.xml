<?xml version="1.0" encoding="UTF-8"?>
<!-- Maven only fetches one engine's jars: mvn -P ENGINE -Djars=FOLDER [-DENGINE.version=VERSION]. javac compiles. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>jsongauge</groupId>
  <artifactId>engines</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <jackson.version>2.23.0</jackson.version>
    <gson.version>2.15.0</gson.version>
    <fastjson2.version>2.0.66</fastjson2.version>
    <org.json.version>20260814</org.json.version>
  </properties>

  <dependencies>
    <!-- Reads the host's requests, which would otherwise shape how the JIT compiles the library under test. -->
    <dependency>
      <groupId>org.json</groupId>
      <artifactId>json</artifactId>
      <version>${org.json.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>jackson</id>
      <dependencies>
        <dependency>
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>jackson-databind</artifactId>
          <version>${jackson.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>gson</id>
      <dependencies>
        <dependency>
          <groupId>com.google.code.gson</groupId>
          <artifactId>gson</artifactId>
          <version>${gson.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>fastjson2</id>
      <dependencies>
        <dependency>
          <groupId>com.alibaba.fastjson2</groupId>
          <artifactId>fastjson2</artifactId>
          <version>${fastjson2.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <defaultGoal>dependency:copy-dependencies</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <outputDirectory>${jars}</outputDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
