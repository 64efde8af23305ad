# From the repository's root: docker build -f src/main/docker/Dockerfile -t cubilete:1.0.0 .
ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-17
ARG RUN_IMAGE=eclipse-temurin:17-jre

FROM ${BUILD_IMAGE} AS build
ARG MAVEN_OPTIONS=
WORKDIR /build
COPY . .
RUN mvn -B -ntp -DnoEmbeddedPostgres -Dmaven.test.skip ${MAVEN_OPTIONS} package

FROM ${RUN_IMAGE}
WORKDIR /app
# The libraries seldom change, so they have a layer of their own.
COPY --from=build /build/target/quarkus-app/lib lib
COPY --from=build /build/target/quarkus-app/quarkus quarkus
COPY --from=build /build/target/quarkus-app/app app
COPY --from=build /build/target/quarkus-app/quarkus-run.jar .
ENV QUARKUS_HTTP_HOST=0.0.0.0
# glibc would keep what the JVM frees in an arena for each thread.
ENV MALLOC_ARENA_MAX=2
EXPOSE 8080
# The one place where it writes: static files are unpacked there, and the champion's tables kept.
VOLUME /tmp
USER 10001:10001
# The other half of the memory limit is for classes, compiled code, threads and buffers.
ENTRYPOINT ["java", "-XX:InitialRAMPercentage=50", "-XX:MaxRAMPercentage=50", "-XX:+ExitOnOutOfMemoryError", "-jar", "quarkus-run.jar"]
