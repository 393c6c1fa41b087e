# From the project's root: docker build -f config/deploy/Dockerfile -t tictactoe .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /out && mkdir /out/data

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /out/bin/tictactoe /usr/local/bin/tictactoe
COPY --from=build --chown=nonroot:nonroot /out/data /data
WORKDIR /data
VOLUME /data
ENV TTT_DATABASE__URL=sqlite:///data/tictactoe.db
ENTRYPOINT ["/usr/local/bin/tictactoe"]
CMD ["run"]
