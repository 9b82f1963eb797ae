# From the repository's root: docker build -f deploy/Dockerfile -t ludo-bot .

FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo install --locked --path . --root /built

FROM debian:bookworm-slim
# The fonts draw names in Urdu, Hindi and other scripts. curl is for the health check.
# The root certificates are in the binary.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl fonts-noto-core \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin ludo \
    && install --directory --owner ludo --group ludo --mode 0700 /data
COPY --from=build /built/bin/ludo-bot /usr/local/bin/

USER 10001
WORKDIR /data
VOLUME /data
ENV METRICS_ADDR=0.0.0.0:9100
EXPOSE 9100
HEALTHCHECK --start-period=1m CMD curl --fail --silent "http://127.0.0.1:${METRICS_ADDR##*:}/healthz" || exit 1
ENTRYPOINT ["ludo-bot"]
