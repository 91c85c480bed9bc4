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

  <artifactId>parlor-games</artifactId>
  <packaging>pom</packaging>
  <description>The games that are packed with Parlor.</description>

  <modules>
    <module>api</module>
    <module>testkit</module>
    <module>words</module>
    <module>parent</module>
    <module>tricks</module>
    <module>spades</module>
    <module>euchre</module>
    <module>hearts</module>
    <module>wavelength</module>
    <module>guesswhat</module>
    <module>meme</module>
    <module>captions</module>
    <module>speedmath</module>
  </modules>

  <!-- In the order that the home page shows them. -->
  <dependencies>
    <dependency><groupId>parlor</groupId><artifactId>spades</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>euchre</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>hearts</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>wavelength</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>guesswhat</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>meme</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>captions</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>parlor</groupId><artifactId>speedmath</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The template is a project of its own, so its source is checked from here. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>template/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
