FROM python:3.13-slim

# Debian keeps only a package's newest version, so a pinned one would stop building.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap git gpgv tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --create-home tfrepro \
    && install --directory --owner tfrepro --mode 0700 /data /cache

COPY . /source
# The HCL parser saves its tables beside its code, where the user may not write. Building them takes seconds.
RUN pip install --no-cache-dir "/source[postgres]" && python -c "import hcl2; hcl2.loads('')"

USER 1000
ENV TFREPRO_HOME=/data TFREPRO_CACHE=/cache TFREPRO_LOG=json
VOLUME ["/data", "/cache"]
EXPOSE 8000
# tini reaps the processes whose parent was killed.
ENTRYPOINT ["tini", "--", "tfrepro"]
CMD ["serve", "--host", "0.0.0.0", "--no-link"]
