"""Refusals that have an HTTP status of their own. Other bad input is a 422."""

from mindtable.core.errors import MindtableError


class RefusedError(Exception):
    def __init__(
        self, status: int, code: str, detail: str, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.headers = headers


def wrong_moment(code: str, detail: str) -> RefusedError:
    return RefusedError(409, code, detail)


def as_refusal(error: RefusedError | MindtableError) -> RefusedError:
    return error if isinstance(error, RefusedError) else RefusedError(422, error.code, str(error))


def damaged() -> RefusedError:
    """The cause could name hidden cards, so it stays out of the reply."""
    return RefusedError(500, "damaged", "This table's stored game is damaged.")


def no_table() -> RefusedError:
    return RefusedError(404, "no_table", "There is no table at this link.")


def signed_out() -> RefusedError:
    return RefusedError(401, "signed_out", "This device has been signed out.")


def another_player() -> RefusedError:
    return wrong_moment("merged", "This browser is now another player.")
