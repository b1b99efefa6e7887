import pytest

from explorer.operations.workspace import Workspace
from explorer.ui.session import Session
from explorer.ui.theme import use_theme

PATIENCE = 120_000  # milliseconds; only a hang takes this long


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    use_theme("light")


@pytest.fixture
def open_session(qtbot):
    """Opens a collection for a panel that is tested alone. Small jobs run in the worker thread, to start no process."""
    sessions, errors = [], []

    def open_one(path):
        sessions.append(session := Session(Workspace(path, create=True)))
        session.failed.connect(errors.append)
        return session

    yield open_one
    for session in sessions:
        session.stop()
        session.workspace.close()
    assert not errors


@pytest.fixture
def session(open_session, sample_path):
    return open_session(sample_path)


@pytest.fixture
def settle(qtbot):
    """Waits until a session has no edit, job or read left."""
    return lambda session: qtbot.waitUntil(lambda: session.idle, timeout=PATIENCE)
