import threading

from models.loading import allow_loading, put_off_loading, wait_until_allowed


def waiter():
    thread = threading.Thread(target=wait_until_allowed, daemon=True)
    thread.start()
    return thread


def test_other_threads_wait_to_load_until_they_are_allowed_and_the_main_one_does_not():
    put_off_loading(600)
    thread = waiter()
    wait_until_allowed()
    thread.join(0.05)
    was_waiting = thread.is_alive()
    allow_loading()
    thread.join(30)
    assert was_waiting and not thread.is_alive()


def test_a_host_that_never_speaks_still_gets_its_models():
    put_off_loading(0.01)
    thread = waiter()
    thread.join(30)
    assert not thread.is_alive()
