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

  <artifactId>parlor-release</artifactId>
  <packaging>pom</packaging>
  <description>The archive and the Debian package, for hosts with no Maven.</description>

  <properties>
    <!-- Whoever publishes a package gives their own, with -Ddeb.maintainer. -->
    <deb.maintainer>Parlor maintainers &lt;maintainers@parlor.invalid&gt;</deb.maintainer>
    <release.compression>gzip</release.compression>
    <release.folder>${project.build.directory}</release.folder>
    <release.jar>${project.basedir}/../server/target/parlor.jar</release.jar>
    <release.programs>parlor,deploy/nightly-backup,deploy/parlor-admin,deploy/with-settings</release.programs>
    <release.stage>${project.build.directory}/stage</release.stage>
  </properties>

  <dependencies>
    <dependency>
      <groupId>parlor</groupId>
      <artifactId>parlor-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only for the standard licence texts inside it. -->
    <dependency>
      <groupId>org.spdx</groupId>
      <artifactId>java-spdx-library</artifactId>
      <version>2.0.1</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="common" location="${release.stage}/common"/>
                <property name="archive" location="${release.stage}/archive"/>
                <property name="top" value="parlor-${project.version}"/>
                <delete dir="${release.stage}"/>

                <!-- By name, since a builder's own settings and backups may lie beside these. -->
                <copy todir="${common}">
                  <fileset dir="..">
                    <patternset includes="parlor README.md CHANGELOG.md"/>
                    <patternset includes="docs/*.md docs/protocol.schema.json docs/images/*.webp"/>
                    <patternset includes="examples/bots/bot.py examples/bots/bot.mjs"/>
                    <patternset includes="games/*/README.md games/*/schema.json"/>
                    <patternset includes="deploy/Caddyfile deploy/nginx.conf deploy/compose.yaml deploy/parlor.env"/>
                    <patternset includes="deploy/grafana-dashboard.json"/>
                    <patternset includes="deploy/parlor.service deploy/parlor-backup.service deploy/parlor-backup.timer"/>
                    <patternset includes="deploy/nightly-backup deploy/parlor-admin deploy/with-settings"/>
                  </fileset>
                </copy>
                <java sourcefile="src/build/Notices.java" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg value="${settings.localRepository}"/>
                  <arg pathref="maven.runtime.classpath"/>
                  <arg file="${common}/THIRD-PARTY-NOTICES.txt"/>
                </java>
                <java sourcefile="src/build/DebianJar.java" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${release.jar}"/>
                  <arg file="${release.stage}/parlor.jar"/>
                </java>
                <gzip src="../CHANGELOG.md" destfile="${release.stage}/changelog.gz"/>

                <copy file="../parlor.cmd" todir="${archive}"/>
                <copy file="src/archive.dockerignore" tofile="${archive}/.dockerignore"/>
                <copy file="../Dockerfile" todir="${archive}"/>
                <replaceregexp file="${archive}/Dockerfile" flags="s" match="# A release archive .*?\n\n" replace=""/>
                <replaceregexp file="${archive}/Dockerfile" match="COPY --from=build .*" replace="COPY parlor parlor.jar THIRD-PARTY-NOTICES.txt /opt/parlor/"/>

                <tar destfile="${release.folder}/${top}.tar.gz" compression="${release.compression}" longfile="posix">
                  <tarfileset dir="${common}" prefix="${top}" includes="${release.programs}" filemode="755"/>
                  <tarfileset dir="${common}" prefix="${top}" excludes="${release.programs}"/>
                  <tarfileset dir="${archive}" prefix="${top}"/>
                  <tarfileset file="${release.jar}" prefix="${top}"/>
                </tar>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.vafer</groupId>
        <artifactId>jdeb</artifactId>
        <version>1.14</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>jdeb</goal>
            </goals>
            <configuration>
              <name>parlor</name>
              <compression>${release.compression}</compression>
              <deb>${release.folder}/parlor_${project.version}_all.deb</deb>
              <changesOut>${release.folder}/parlor_${project.version}_all.changes</changesOut>
              <skipPOMs>false</skipPOMs>
              <attach>false</attach>
              <dataSet>
                <data>
                  <type>directory</type>
                  <src>${release.stage}/common</src>
                  <excludes>${release.programs},deploy/compose.yaml</excludes>
                  <mapper>
                    <type>perm</type>
                    <prefix>/opt/parlor</prefix>
                  </mapper>
                </data>
                <data>
                  <type>directory</type>
                  <src>${release.stage}/common</src>
                  <includes>${release.programs}</includes>
                  <mapper>
                    <type>perm</type>
                    <prefix>/opt/parlor</prefix>
                    <filemode>755</filemode>
                  </mapper>
                </data>
                <data>
                  <type>file</type>
                  <src>${release.stage}/parlor.jar</src>
                  <dst>/opt/parlor/parlor.jar</dst>
                </data>
                <data>
                  <type>directory</type>
                  <src>${release.stage}/common/deploy</src>
                  <includes>*.service,*.timer</includes>
                  <mapper>
                    <type>perm</type>
                    <prefix>/lib/systemd/system</prefix>
                  </mapper>
                </data>
                <data>
                  <type>file</type>
                  <src>${release.stage}/common/THIRD-PARTY-NOTICES.txt</src>
                  <dst>/usr/share/doc/parlor/copyright</dst>
                </data>
                <data>
                  <type>file</type>
                  <src>${release.stage}/changelog.gz</src>
                  <dst>/usr/share/doc/parlor/changelog.gz</dst>
                </data>
                <data>
                  <type>file</type>
                  <src>${project.basedir}/src/deb/lintian-overrides</src>
                  <dst>/usr/share/lintian/overrides/parlor</dst>
                </data>
                <data>
                  <type>link</type>
                  <linkName>/usr/bin/parlor</linkName>
                  <linkTarget>/opt/parlor/deploy/parlor-admin</linkTarget>
                </data>
              </dataSet>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
