"""Files to send to the workshop."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def upload(content):
    return SimpleUploadedFile("file", content.encode() if isinstance(content, str) else content)


def picture():
    Image.new("RGB", (300, 200), "tan").save(saved := io.BytesIO(), "PNG")
    return upload(saved.getvalue())
