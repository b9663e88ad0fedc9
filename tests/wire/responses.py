"""HTTP answers in the exact form that discord.py expects."""

import json

from aiohttp import web


def json_response(body, status=200, headers=None):
    # Not web.json_response: it appends a charset, and discord.py then takes the body for text.
    return web.Response(
        body=json.dumps(body).encode(),
        status=status,
        headers=headers,
        content_type="application/json",
    )


class ApiError(Exception):
    """Raised in a route to answer with one of Discord's JSON errors."""

    def __init__(self, status, code, message):
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message}
        self.headers = {}


class UnknownInteractionError(ApiError):
    def __init__(self):
        super().__init__(404, 10062, "Unknown interaction")


class RateLimitError(ApiError):
    def __init__(self, retry_after):
        super().__init__(429, 0, "You are being rate limited.")
        self.body |= {"retry_after": retry_after, "global": False}
        # Without Via, discord.py takes a 429 for a Cloudflare ban and does not retry.
        self.headers = {"Via": "1.1 google"}


@web.middleware
async def answer_api_errors(request, handler):
    try:
        return await handler(request)
    except ApiError as error:
        return json_response(error.body, error.status, error.headers)
