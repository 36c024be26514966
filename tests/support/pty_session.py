"""Runs eggog on a bare pseudo-terminal, to test signals and the very bytes that it sends."""
import os
import pty
import select
import signal
import time

from support import harness

PATIENCE_SECONDS = 30


class Session:
    def __init__(self, case, *words, program=harness.EGGOG):
        self.case, self.seen, self.status = case, b"", None
        env = {**case.env, "TERM": "xterm", "LINES": "24", "COLUMNS": "80"}
        self.pid, self.master = pty.fork()
        if self.pid == 0:
            os.chdir(case.folder)
            os.execvpe(program, [program, *map(str, words)], env)
        case.addCleanup(self.end, signal.SIGKILL)

    def type(self, text):
        os.write(self.master, text.encode())

    def read(self):
        """Takes what has come; false once the other end is closed."""
        try:
            if select.select([self.master], [], [], 0.02)[0]:
                self.seen += os.read(self.master, 1 << 16)
        except OSError:
            return False
        return True

    def until(self, is_ready):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_ready():
            self.case.assertLess(time.monotonic(), deadline, self.seen[-2000:])
            self.read()

    def wait(self, text):
        """What came up to the text, which is then forgotten."""
        self.until(lambda: text.encode() in self.seen)
        before, _, self.seen = self.seen.partition(text.encode())
        return before.decode(errors="replace")

    def end(self, number=None):
        """Sends a signal, if one is given, and returns the exit status, or minus the signal."""
        if self.status is None:
            if number:
                os.kill(self.pid, number)
            self.until(lambda: not self.read())
            self.status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
            os.close(self.master)
        return self.status

    def hang_up(self):
        """Closes the terminal, as closing its window does."""
        os.close(self.master)
        self.status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self.status
