# Parlor with its embedded PostgreSQL, which keeps everything in the volume at /data.

# A release archive has the jar already, so its copy of this file leaves this stage out.
FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dmaven.test.skip=true package

FROM eclipse-temurin:25-jre
# PostgreSQL leaves the process that started it, so something must be there to reap it: tini.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data parlor \
    && install --directory --owner parlor --group parlor --mode 700 /data
COPY --from=build /source/parlor /source/server/target/parlor.jar /opt/parlor/

ENV PATH=/opt/parlor:$PATH LANG=C.UTF-8 PARLOR_DATA=/data PARLOR_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:$PARLOR_PORT/health" || exit 1
ENTRYPOINT ["tini", "--", "parlor"]
CMD ["serve"]
