<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>games</groupId> <artifactId>mygame</artifactId> <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <parlor.sdk>${project.basedir}/lib/parlor-sdk.jar</parlor.sdk>
  </properties>
  <dependencies>
    <dependency>
      <groupId>parlor</groupId> <artifactId>parlor-sdk</artifactId> <version>1</version>
      <scope>system</scope> <systemPath>${parlor.sdk}</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId> <artifactId>junit-jupiter</artifactId> <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <finalName>mygame</finalName>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId> <version>3.5.0</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId> <version>3.16.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId> <version>3.6.1</version></plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId> <version>3.5.1</version>
        <configuration>
          <archive><manifestEntries><Parlor-Game-Api>6</Parlor-Game-Api></manifestEntries></archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
