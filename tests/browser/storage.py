"""The campaigns in a browser's storage, read and written with none of the site's own code.

Whatever is stored in this way must open in every later release.
"""

import base64

_OPEN = """
    const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
    const opening = indexedDB.open("star-sheets", 1);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("campaigns", { keyPath: "name" });
        opening.result.createObjectStore("contents");
    };
    const database = await result(opening);
    const transaction = database.transaction(["campaigns", "contents"], "readwrite");
    const ended = new Promise((done) => (transaction.oncomplete = done));
    const campaigns = transaction.objectStore("campaigns");
    const contents = transaction.objectStore("contents");
    database.close();
"""
_READ = """
    const files = {};
    for (const [path, { id }] of Object.entries((await result(campaigns.get(name)))?.files ?? {})) {
        files[path] = (await result(contents.get(id))).toBase64();
    }
    return files;
"""
_WRITE = """
    const files = {};
    for (const [path, content] of Object.entries(given)) {
        files[path] = { id: String(Math.random()), changed: Date.now() };
        contents.put(Uint8Array.fromBase64(content), files[path].id);
    }
    campaigns.put({ name, revision: String(Math.random()), files });
"""


def in_storage(page, code, name="", given=None):
    """The code has the two stores, `campaigns` and `contents`, in one transaction."""
    function = f"async ([name, given]) => {{ {_OPEN} {code}; await ended; }}"
    return page.evaluate(function, [name, given])


def stored_files(page, name):
    return {path: base64.b64decode(text) for path, text in in_storage(page, _READ, name).items()}


def store_folder(page, folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    given = {path: base64.b64encode(content).decode() for path, content in files.items()}
    in_storage(page, _WRITE, folder.name, given)
