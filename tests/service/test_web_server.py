import socket

from gunicorn.config import Config

from tfrepro.serving import children


def test_the_web_server_is_one_process_whatever_the_environment_says():
    """An option outranks the default, which gunicorn takes from WEB_CONCURRENCY."""
    with socket.socket() as listener:
        command = children.web_server(listener).command
    assert Config().parser().parse_args(command[1:]).workers == 1
