FROM python:3.12-slim AS build
WORKDIR /source
COPY requirements/run.txt requirements/
RUN python -m venv /opt/akeras && /opt/akeras/bin/pip install --no-cache-dir -r requirements/run.txt
COPY . .
RUN /opt/akeras/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
COPY --from=build /opt/akeras /opt/akeras
RUN useradd --uid 1000 --create-home akeras && install --directory --owner akeras --mode 700 /data
ENV PATH=/opt/akeras/bin:$PATH AKERAS_DATA=/data
USER akeras
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["akeras", "serve"]
