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
  <description>Every message, move and view, and their JSON codec.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.victools</groupId>
      <artifactId>jsonschema-generator</artifactId>
      <version>4.38.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.victools</groupId>
      <artifactId>jsonschema-module-jackson</artifactId>
      <version>4.38.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>cz.habarta.typescript-generator</groupId>
        <artifactId>typescript-generator-maven-plugin</artifactId>
        <version>4.1.1</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <jsonLibrary>jackson2</jsonLibrary>
          <outputKind>module</outputKind>
          <outputFile>${project.build.directory}/typescript/protocol.d.ts</outputFile>
          <noFileComment>true</noFileComment>
          <loggingLevel>Warning</loggingLevel>
          <classes>
            <class>parlor.protocol.client.ClientMessage</class>
            <class>parlor.protocol.server.ServerMessage</class>
            <class>parlor.protocol.advice.Review</class>
          </classes>
          <classPatterns>
            <pattern>parlor.protocol.http.*</pattern>
          </classPatterns>
          <excludeClassPatterns>
            <pattern>**.package-info</pattern>
          </excludeClassPatterns>
          <optionalAnnotations>
            <annotation>org.jspecify.annotations.Nullable</annotation>
          </optionalAnnotations>
          <customTypeMappings>
            <mapping>java.lang.Object:unknown</mapping>
          </customTypeMappings>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
