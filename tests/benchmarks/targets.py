"""The databases that are measured, and what an expert would type into each one's own client."""
import subprocess
from pathlib import Path

SCHEMA = """
CREATE TABLE shipments (
    id {key}, customer INTEGER NOT NULL, email VARCHAR(200) NOT NULL, sent_at {timestamp} NOT NULL, arrived_on DATE,
    parcels INTEGER NOT NULL CHECK (parcels > 0), charge NUMERIC(12, 2) NOT NULL, weight DOUBLE PRECISION,
    express BOOLEAN NOT NULL, town VARCHAR(60), postcode VARCHAR(10), remark TEXT);
CREATE TABLE addresses (id {id}, email VARCHAR(200) NOT NULL UNIQUE);
CREATE TABLE article_groups (id {id}, name VARCHAR(200) NOT NULL UNIQUE);
CREATE TABLE articles (
    id {id}, name VARCHAR(200) NOT NULL, group_id BIGINT NOT NULL, description TEXT, price NUMERIC(10, 2) NOT NULL,
    stock INTEGER NOT NULL, created_at {timestamp}, updated_at {timestamp}, UNIQUE (name, group_id),
    FOREIGN KEY (group_id) REFERENCES article_groups (id));
CREATE TABLE mentions (n INTEGER, address_id BIGINT, FOREIGN KEY (address_id) REFERENCES addresses (id));
CREATE TABLE numbers (n INTEGER);
CREATE TABLE essays (n INTEGER, essay TEXT);
CREATE TABLE wide ({wide});
"""


class Target:
    """An empty SQLite file. The servers differ from it where they must."""

    name = "SQLite"
    types = {"id": "INTEGER PRIMARY KEY", "key": "INTEGER PRIMARY KEY", "timestamp": "DATETIME"}
    staging = "PRAGMA foreign_keys = ON; CREATE TEMPORARY TABLE"

    def __init__(self, folder: Path, programs: Path) -> None:
        self.path = folder / "bench.db"
        self.urls = {"near": f"sqlite:{self.path}"}
        self.client = ["sqlite3", "-bail", str(self.path)]

    def close(self) -> None:
        self.path.unlink(missing_ok=True)

    def run(self, sql: str) -> str:
        return subprocess.run(self.client, input=sql, text=True, stdout=subprocess.PIPE, check=True).stdout

    def clear(self) -> None:
        self.path.unlink(missing_ok=True)

    def reset(self) -> None:
        self.clear()
        wide = ", ".join(f"c{index} {'INTEGER' if index % 3 else 'TEXT'}" for index in range(300))
        self.run(SCHEMA.format(wide=wide, **self.types))

    def settle(self, preloaded: bool) -> None:
        """Finishes the work that preparing the tables has left, so that it is not timed."""

    def load(self, file: Path | str, table: str, delimiter: str = ",") -> str:
        return f"\n.mode csv\n.separator '{delimiter}'\n.import --skip 1 {'--schema temp' * (table == 'staged')} {file} {table}\n"

    def insert_new(self, into: str, select: str) -> str:
        return f"INSERT INTO {into} {select} WHERE true ON CONFLICT DO NOTHING;"

    def on_existing_article(self, columns: list[str]) -> str:
        new = ", ".join(f"excluded.{column}" for column in columns)
        old = ", ".join(f"articles.{column}" for column in columns)
        return (f"ON CONFLICT (name, group_id) DO UPDATE SET ({', '.join(columns)}, updated_at) = ({new}, CURRENT_TIMESTAMP) "
                f"WHERE ({old}) IS DISTINCT FROM ({new})")

    def expert_sql(self, table: str, file: Path, delimiter: str = ",") -> str:
        """The native loader, by way of a staging table where rows have to be matched."""
        if table == "addresses":
            return (f"{self.staging} staged (email VARCHAR(200));" + self.load(file, "staged")
                    + self.insert_new("addresses (email)", "SELECT email FROM staged"))
        if table != "articles":
            return self.load(file, table, delimiter)
        return (
            f"{self.staging} staged (name VARCHAR(200), grp VARCHAR(200), description TEXT, price NUMERIC(10, 2), stock INTEGER);"
            + self.load(file, "staged") + self.insert_new("article_groups (name)", "SELECT DISTINCT grp FROM staged")
            + "INSERT INTO articles (name, group_id, description, price, stock, created_at, updated_at) "
            "SELECT staged.name, g.id, description, price, stock, CURRENT_TIMESTAMP, CURRENT_TIMESTAMP "
            "FROM staged CROSS JOIN article_groups g WHERE g.name = grp "
            + self.on_existing_article(["description", "price", "stock"]) + ";"
        )


class Server(Target):
    """One that bench_server runs on loopback, with the durability that it has by default."""

    def __init__(self, folder: Path, programs: Path) -> None:
        self.process = subprocess.Popen([programs / "bench_server", self.name], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        self.port, far_port = self.process.stdout.readline().split()
        self.connect(far_port)

    def connect(self, far_port: str) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.process.communicate()


class Postgresql(Server):
    name = "PostgreSQL"
    types = {"id": "BIGSERIAL PRIMARY KEY", "key": "BIGINT PRIMARY KEY", "timestamp": "TIMESTAMP"}
    staging = "CREATE TEMPORARY TABLE"

    def connect(self, far_port: str) -> None:
        self.urls = {
            "near": f"postgresql://postgres@127.0.0.1:{self.port}/postgres",
            "far": f"postgresql://postgres@127.0.0.1:{far_port}/postgres",
            "odbc": f"odbc:Driver=PostgreSQL Unicode;Server=127.0.0.1;Port={self.port};Database=postgres;UID=postgres",
        }
        self.client = ["psql", "--quiet", "--no-psqlrc", "--tuples-only", "--set=ON_ERROR_STOP=1", self.urls["near"]]

    def clear(self) -> None:
        self.run("SET client_min_messages = warning; DROP SCHEMA public CASCADE; CREATE SCHEMA public;")

    def settle(self, preloaded: bool) -> None:
        self.run("VACUUM ANALYZE;" * preloaded + "CHECKPOINT;")

    def load(self, file: Path | str, table: str, delimiter: str = ",") -> str:
        return f"\n\\copy {table} FROM '{file}' (FORMAT csv, HEADER)\n"


class Mariadb(Server):
    name = "MariaDB"
    types = {"id": "BIGINT AUTO_INCREMENT PRIMARY KEY", "key": "BIGINT PRIMARY KEY", "timestamp": "DATETIME"}
    staging = "CREATE TEMPORARY TABLE"

    def connect(self, far_port: str) -> None:
        self.urls = {"near": f"mysql://root@127.0.0.1:{self.port}/bench", "far": f"mysql://root@127.0.0.1:{far_port}/bench"}
        self.client = ["mariadb", "--no-defaults", "--host=127.0.0.1", f"--port={self.port}", "--user=root", "--local-infile",
                       "--default-character-set=utf8mb4", "--skip-column-names"]
        self.run("CREATE DATABASE bench")
        self.client.append("bench")

    def clear(self) -> None:
        self.run("DROP DATABASE bench; CREATE DATABASE bench CHARACTER SET utf8mb4;")

    def load(self, file: Path | str, table: str, delimiter: str = ",") -> str:
        conversions = ("(id, customer, email, sent_at, @day, parcels, charge, weight, @express, town, postcode, @remark) "
                       "SET arrived_on = NULLIF(@day, ''), express = (@express = 'true'), remark = NULLIF(@remark, '')")
        return (f"LOAD DATA LOCAL INFILE '{file}' INTO TABLE {table} CHARACTER SET utf8mb4 "
                f"FIELDS TERMINATED BY ',' ENCLOSED BY '\"' ESCAPED BY '' IGNORE 1 LINES {conversions * (table == 'shipments')};")

    def insert_new(self, into: str, select: str) -> str:
        return f"INSERT IGNORE INTO {into} {select};"

    def on_existing_article(self, columns: list[str]) -> str:
        old = ", ".join(f"articles.{column}" for column in columns)
        new = ", ".join(f"VALUES({column})" for column in columns)
        return (f"ON DUPLICATE KEY UPDATE updated_at = IF(({old}) <=> ({new}), updated_at, CURRENT_TIMESTAMP), "
                + ", ".join(f"{column} = VALUES({column})" for column in columns))


TARGETS: dict[str, type[Target]] = {"sqlite": Target, "postgresql": Postgresql, "mariadb": Mariadb}
