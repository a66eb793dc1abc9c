FROM node:26-slim AS build
WORKDIR /build
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp

FROM node:26-slim
# Python runs handlers, git fetches repositories, and tini reaps what servers leave behind.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git python3 python3-venv tini \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/tmp,target=/packed \
  npm install --global /packed/toolyard-*.tgz && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV TOOLYARD_STATE_DIR=/data
VOLUME /data
EXPOSE 8888
HEALTHCHECK --interval=15s --timeout=5s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8888/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "toolyard"]
CMD ["serve", "--host", "0.0.0.0"]
