FROM python:3.12-slim

WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY render render
COPY rules rules
COPY storage storage
RUN pip install --no-cache-dir -c constraints.txt .

RUN useradd --system --uid 10001 warpost && install -d -o warpost -m 700 /data
USER warpost
WORKDIR /data
ENV WARPOST_DATA=/data WARPOST_MONITOR=8080
VOLUME /data

HEALTHCHECK --interval=60s --timeout=15s --start-period=60s CMD ["warpost", "health"]
ENTRYPOINT ["warpost"]
CMD ["run"]
