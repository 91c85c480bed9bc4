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

  <artifactId>parlor-web-client</artifactId>
  <description>The browser client, bundled without Node.</description>

  <properties>
    <esbuild-java.version>1.5.6</esbuild-java.version>
    <webjar.folder>^META-INF/resources/webjars/([^/]+)/[^/]+/</webjar.folder>
  </properties>

  <dependencies>
    <!-- Built first, for the TypeScript types that it generates. -->
    <dependency>
      <groupId>parlor</groupId>
      <artifactId>parlor-protocol</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.mvnpm</groupId>
      <artifactId>esbuild-java</artifactId>
      <version>${esbuild-java.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Holds the esbuild binaries, which esbuild-java would otherwise download. -->
    <dependency>
      <groupId>io.mvnpm</groupId>
      <artifactId>esbuild-java-bundle-scss</artifactId>
      <version>${esbuild-java.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>unpack-webjars</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/node_modules</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>preact</artifactId>
                  <!-- 10.28.0 loses nodes when a keyed list grows, such as a hand of cards. -->
                  <version>10.27.2</version>
                  <includes>META-INF/resources/webjars/**</includes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>${webjar.folder}</pattern>
                      <replacement>$1/</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>lucide-static</artifactId>
                  <version>0.468.0</version>
                  <includes>META-INF/resources/webjars/*/*/icons/*.svg</includes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>${webjar.folder}</pattern>
                      <replacement>$1/</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <environmentVariables>
                <NODE_PATH>${project.build.directory}/node_modules</NODE_PATH>
              </environmentVariables>
              <arguments>
                <argument>-Djava.io.tmpdir=${project.build.directory}</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>src/build/Esbuild.java</argument>
                <argument>--minify</argument>
                <argument>--log-level=warning</argument>
                <argument>--outdir=${project.build.outputDirectory}/web</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
