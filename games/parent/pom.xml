<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>parlor-game-parent</artifactId>
  <packaging>pom</packaging>
  <description>How each built-in game is built.</description>

  <dependencies>
    <dependency>
      <groupId>parlor</groupId>
      <artifactId>parlor-games-api</artifactId>
    </dependency>
    <dependency>
      <groupId>parlor</groupId>
      <artifactId>parlor-games-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <forkCount>1</forkCount>
    <!-- Test code that a game shares with others. -->
    <test.fixtures>src/fixtures/java</test.fixtures>
  </properties>

  <profiles>
    <!-- For the games, and not for this parent, which has no classes. -->
    <profile>
      <id>game</id>
      <activation>
        <file>
          <exists>src/main/java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>add-test-source</goal>
                </goals>
                <configuration>
                  <sources>${test.fixtures}</sources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>cz.habarta.typescript-generator</groupId>
            <artifactId>typescript-generator-maven-plugin</artifactId>
            <configuration>
              <outputFile>${project.build.directory}/typescript/wire.d.ts</outputFile>
              <classPatterns>
                <pattern>parlor.games.*.wire.**</pattern>
              </classPatterns>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
