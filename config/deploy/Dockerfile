# From the project's root: docker build -f config/deploy/Dockerfile -t tictactoe .
# A release skips this stage, and gives its static binaries with `--build-context build=target/image`.

FROM rust:1.95-slim-bookworm AS build
ARG TARGETARCH
WORKDIR /source
COPY . .
RUN cargo build --locked --profile dist \
    && install -D -t "/out/$TARGETARCH" target/dist/tictactoe \
    && mkdir /out/data

FROM gcr.io/distroless/cc-debian12:nonroot
ARG TARGETARCH
COPY --from=build /out/$TARGETARCH/tictactoe /usr/local/bin/tictactoe
COPY --from=build --chown=nonroot:nonroot /out/data /data
WORKDIR /data
VOLUME /data
ENV TTT_DATABASE__FOLDER=/data
ENTRYPOINT ["/usr/local/bin/tictactoe"]
CMD ["run"]
