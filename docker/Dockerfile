# Build from the top of the repository: docker build -f docker/Dockerfile -t topout .
ARG BASE=debian:12-slim
ARG MICROMAMBA=mambaorg/micromamba:2

FROM ${MICROMAMBA} AS micromamba

FROM ${BASE} AS build
COPY docker/install-packages docker/packages.txt /src/docker/
RUN /src/docker/install-packages build
# Debian's compiler and tools are too old. These are kept apart, or GCC would find the libraries that the others bring.
COPY --from=micromamba /bin/micromamba /usr/local/bin/
RUN micromamba create --quiet --yes --prefix /opt/gcc --channel conda-forge gxx=16 \
 && micromamba create --quiet --yes --prefix /opt/tools --channel conda-forge cmake=4.4 nodejs=26 \
 && micromamba clean --quiet --yes --all
# This GCC has a system root of its own, and must use Debian's.
ENV PATH=/opt/gcc/bin:/opt/tools/bin:$PATH CXXFLAGS=--sysroot=/
COPY docker/install-npm-packages /src/docker/
COPY docker/package /src/docker/package
COPY CMakeLists.txt /src/
COPY common /src/common
COPY proto /src/proto
COPY server /src/server
COPY client /src/client
RUN cmake -S /src -B /build -G Ninja -DTOPOUT_STATIC=ON -DTOPOUT_TESTS=OFF -DCMAKE_UNITY_BUILD=ON \
 && cmake --build /build --parallel "$(nproc)" \
 && mkdir /empty

FROM scratch
COPY --from=build /build/bin/ /bin/
# For the console client, when it joins over wss://.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /usr/lib/ssl/cert.pem
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
ENV PATH=/bin TOPOUT_HOST=0.0.0.0 TOPOUT_DATA=/data
VOLUME /data
EXPOSE 7654
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["topout-server", "--health-check"]
CMD ["topout-server"]
