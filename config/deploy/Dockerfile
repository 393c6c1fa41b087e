# From the project's root: docker build -f config/deploy/Dockerfile -t tictactoe .
# A release skips this stage, and gives its static binaries with `--build-context build=target/image`.

FROM rust:1.95-slim-trixie AS build
ARG TARGETARCH
RUN apt-get update -qq && apt-get install -qq --no-install-recommends python3
WORKDIR /source
COPY . .
RUN cargo build --locked --profile dist \
    && install -D -t "/out/$TARGETARCH" target/dist/tictactoe \
    && python3 .ci/licences.py "$(rustc --print host-tuple)" "/out/$TARGETARCH/licences" \
    && mkdir /out/data

FROM gcr.io/distroless/cc-debian13:nonroot
ARG TARGETARCH
COPY --from=build /out/$TARGETARCH/tictactoe /usr/local/bin/tictactoe
COPY --from=build /out/$TARGETARCH/licences /usr/share/doc/tictactoe
COPY --from=build --chown=nonroot:nonroot /out/data /data
WORKDIR /data
VOLUME /data
ENV TTT_DATABASE__FOLDER=/data
ENTRYPOINT ["/usr/local/bin/tictactoe"]
# With no argument and `docker run -it`, a missing token would open the terminal game.
CMD ["run"]
