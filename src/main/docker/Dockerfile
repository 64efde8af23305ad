# From the repository's root: docker build -f src/main/docker/Dockerfile -t cubilete:2.0.0 .
ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-17
ARG RUN_IMAGE=eclipse-temurin:25-jre

FROM ${BUILD_IMAGE} AS build
ARG MAVEN_OPTIONS=
WORKDIR /build
COPY . .
# An aot-jar leaves its classes to the JVM's own loader, the only one whose classes an AOT cache links.
RUN mvn -B -ntp -DnoEmbeddedPostgres -Dmaven.test.skip -Dquarkus.package.jar.type=aot-jar ${MAVEN_OPTIONS} package

FROM ${RUN_IMAGE} AS service
WORKDIR /app
# The libraries seldom change, so they have a layer of their own.
COPY --from=build /build/target/quarkus-app/lib lib
COPY --from=build /build/target/quarkus-app/quarkus quarkus
COPY --from=build /build/target/quarkus-app/app app
COPY --from=build /build/target/quarkus-app/quarkus-run.jar /build/src/main/docker/jvm.options ./

# A cache fits only the very JVM and jars that made it. Any other says so, and starts without it.
# The service has no warm-up at its start, which would give back most of the time that the cache saves.
FROM service AS training
RUN apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends postgresql wrk curl jq
COPY --from=build /build/src /source
RUN pg_virtualenv -t /source/main/docker/train /app

FROM service
COPY --from=training /app/app.aot .
ENV QUARKUS_HTTP_HOST=0.0.0.0
ENV CUBILETE_CORS_ORIGINS=*
# glibc would keep what the JVM frees in an arena for each thread.
ENV MALLOC_ARENA_MAX=2
EXPOSE 8080
# The one place where it writes: Swagger UI's files are unpacked there, and the champion's tables kept.
VOLUME /tmp
USER 10001:10001
ENTRYPOINT ["java", "@jvm.options", "-XX:AOTCache=app.aot", "-jar", "quarkus-run.jar"]
