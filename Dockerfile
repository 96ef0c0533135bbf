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
ENV WARPOST_DATA=/data
VOLUME /data

ENTRYPOINT ["warpost"]
CMD ["run"]
