import logging
import re

# A seat's link, and its token wherever an error might quote it.
SECRETS = re.compile(r"(?<=/s/)\w+|\b[0-9a-f]{32}\b")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[secret]", super().format(record))
