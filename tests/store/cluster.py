"""A PostgreSQL cluster in a temporary folder, reached only through a socket in that folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg


class Cluster:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda folder: int(folder.parent.name))
        self.programs = os.pathsep.join([*map(str, reversed(debian)), os.environ["PATH"]])
        assert shutil.which("initdb", path=self.programs), "These tests need PostgreSQL's server programs."
        self.folder, self.made = Path(tempfile.mkdtemp(prefix="delve-pg-")), 0
        # PostgreSQL will not run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=delve", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [shutil.which(program, path=self.programs), "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "-l", self.folder / "log", "-o", f"-k {self.folder} -c listen_addresses=''", "start")

    def stop(self):
        self._run("pg_ctl", "-m", "immediate", "stop")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self, options=""):
        self.made += 1
        with psycopg.connect(host=str(self.folder), user="delve", dbname="postgres", autocommit=True) as db:
            db.execute(f"CREATE DATABASE delve{self.made} {options}")
        return f"postgresql://delve@/delve{self.made}?host={self.folder}"
