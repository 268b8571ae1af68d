# From the repository's root: docker build -f deploy/Dockerfile -t formwork:0.1.0 .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run build

FROM node:22-slim
WORKDIR /app
COPY --from=build /source/LICENSE ./
# The build bundles every dependency.
COPY --from=build /source/dist ./dist
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["node", "dist/formwork.js", "--shared", "--host", "0.0.0.0", "--port", "8080"]
