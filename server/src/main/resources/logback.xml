<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Control characters are blanked so that nobody's text can forge a line. -->
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}: %replace(%msg){'\p{Cntrl}', ' '}%n</pattern>
    </encoder>
  </appender>

  <logger name="parlor" level="${PARLOR_LOG_LEVEL:-INFO}"/>
  <!-- Parlor reports an outage once; the pool would report it for each connection. -->
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <logger name="org.flywaydb" level="OFF"/>
  <!-- It warns on a machine with no network card, and only names channels by one. -->
  <logger name="io.netty.util.internal.MacAddressUtil" level="ERROR"/>
  <!-- Parlor reports what becomes of each node; Pekko would report every attempt to reach it. -->
  <logger name="org.apache.pekko" level="${PARLOR_PEKKO_LOG_LEVEL:-ERROR}"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
