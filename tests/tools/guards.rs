//! What the review server refuses. Every request goes to the server that the test has started.

use serde_json::json;

use crate::browser::{Browser, built};

#[test]
fn a_request_under_another_host_is_refused() {
    let desk = built();
    let browser = Browser::open(&desk);
    let port = browser.host.split_once(':').unwrap().1;
    let status = |host: &str| browser.send("GET /api/volume", &[("Host", host)], "").status;
    assert_eq!(status(&format!("localhost:{port}")), 200);
    for name in ["books.example", "localhost.example", "127.0.0.1.example"] {
        assert_eq!(status(&format!("{name}:{port}")), 403);
    }
    assert_eq!([status("127.0.0.1"), status("127.0.0.1:1")], [403, 403]);
}

#[test]
fn a_change_from_another_origin_is_refused_and_changes_nothing() {
    let desk = built();
    let (browser, lock) = (Browser::open(&desk), desk.read("book.puzzles.lock"));
    let body = json!({ "ids": [browser.column("id")[0]], "mark": "reject" }).to_string();
    let (host, kind) = (("Host", &*browser.host), ("Content-Type", "application/json"));
    for foreign in [
        ("Origin", "https://books.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ] {
        for line in ["POST /api/marks", "POST /api/tasks", "DELETE /api/tasks/1", "GET /api/volume"]
        {
            assert_eq!(
                browser.send(line, &[host, kind, foreign], &body).status,
                403,
                "{foreign:?}"
            );
        }
    }
    let form = ("Content-Type", "text/plain");
    assert_eq!(browser.send("POST /api/marks", &[host, form], &body).status, 403);
    assert_eq!(browser.send("GET /api/marks", &[host, kind], &body).status, 404);
    assert_eq!(desk.read("book.puzzles.lock"), lock);

    assert_eq!(browser.send("POST /api/marks", &[host, kind], &body).status, 200);
    assert_ne!(desk.read("book.puzzles.lock"), lock);
}

#[test]
fn a_link_may_lead_to_the_page_but_no_site_may_frame_it() {
    let desk = built();
    let browser = Browser::open(&desk);
    let page =
        browser.send("GET /", &[("Host", &browser.host), ("Sec-Fetch-Site", "cross-site")], "");
    assert_eq!(page.status, 200);
    assert!(
        page.head.contains("default-src 'self'") && page.head.contains("frame-ancestors 'none'")
    );
}

#[test]
fn no_file_is_served_from_the_disk() {
    let desk = built();
    desk.write("notes.js", "private").write("output/1.png", "private");
    let browser = Browser::open(&desk);
    assert_eq!(browser.get("/main.js").status, 200);
    let paths =
        ["/notes.js", "/book.toml", "/../../notes.js", "/..%2f..%2fnotes.js", "/..\\notes.js"];
    for path in paths.into_iter().chain(["/api/pages/../1.png", "/api/pages/..%2f1.png"]) {
        assert!(matches!(browser.get(path).status, 400 | 404), "{path}");
    }
}

#[test]
fn a_malformed_request_gets_a_reason_and_the_server_lives_on() {
    let desk = built();
    let browser = Browser::open(&desk);
    let id = &browser.column("id")[0];
    for (status, answer) in [
        (400, browser.mark(id, "perhaps")),
        (400, browser.post("/api/marks", json!({ "ids": [id] }))),
        (400, browser.post("/api/tasks", json!({ "kind": "count", "grid": "123" }))),
        (400, browser.get("/api/solutions.txt")),
        (400, browser.get("/api/pages/1.png?dpi=many")),
        (404, browser.get("/api/pages/0.png")),
        (404, browser.get("/api/pages/999.png")),
        (404, browser.get("/api/steps/none")),
        (404, browser.get("/api/tasks/7")),
        (413, browser.post("/api/read", json!({ "text": ".".repeat(1 << 20) }))),
    ] {
        assert!(answer.json(status)["error"].is_string());
    }
    assert_eq!(browser.column("mark"), json!([null, null, null, null, null]));
}
