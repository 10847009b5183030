-- A small shop, for SQLite: the tables that the sample price lists go into.

CREATE TABLE product_categories (
    id INTEGER PRIMARY KEY,
    name VARCHAR(40) NOT NULL UNIQUE
);

CREATE TABLE products (
    id INTEGER PRIMARY KEY,
    sku VARCHAR(12) NOT NULL UNIQUE,
    name VARCHAR(60) NOT NULL,
    category_id INTEGER NOT NULL REFERENCES product_categories (id),
    price NUMERIC(10, 2) NOT NULL CHECK (price >= 0),
    stock INTEGER,
    available_from DATE,
    description TEXT,
    created_at TIMESTAMP,
    updated_at TIMESTAMP
);

INSERT INTO product_categories (name) VALUES ('Kitchen'), ('Garden'), ('Bathroom'), ('Lighting'), ('Tools');
