<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>parlor-protocol</artifactId>
  <description>The platform's own messages, and their JSON codec.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <!-- Another implementation of JSON Patch, to check ours against. -->
    <dependency>
      <groupId>com.flipkart.zjsonpatch</groupId>
      <artifactId>zjsonpatch</artifactId>
      <version>0.4.16</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>cz.habarta.typescript-generator</groupId>
        <artifactId>typescript-generator-maven-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/typescript/protocol.d.ts</outputFile>
          <classes>
            <class>parlor.protocol.client.ClientMessage</class>
            <class>parlor.protocol.server.ServerMessage</class>
            <class>parlor.protocol.advice.Review</class>
          </classes>
          <classPatterns>
            <pattern>parlor.protocol.http.*</pattern>
            <pattern>parlor.protocol.admin.*</pattern>
            <pattern>parlor.protocol.clubs.*</pattern>
          </classPatterns>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
