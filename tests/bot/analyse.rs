//! `tictactoe analyse`.

use serde_json::{Value, json};

use crate::terminal::Home;

fn analyse(options: &str, input: &[u8]) -> Vec<Value> {
    let output = Home::new().run(&format!("analyse {options}"), input);
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_line_gets_its_object() {
    let answers = analyse(
        "--seed 1",
        "\u{feff}1 4 2 5\r\n 1  4 2 5 3\n\n5 2".as_bytes(),
    );
    let legal = [3, 6, 7, 8, 9];
    assert_eq!(
        answers[0],
        json!({ "status": "playing", "legal": legal, "best": 3, "value": "win", "plies": 1, "chances": 1.0 })
    );
    assert_eq!(
        answers[1],
        json!({ "status": "first", "legal": [], "best": null, "value": null, "plies": null, "chances": null })
    );
    assert_eq!(
        (
            &answers[2]["value"],
            &answers[2]["plies"],
            &answers[3]["plies"]
        ),
        (&json!("draw"), &Value::Null, &json!(5))
    );
    assert_eq!(answers[2]["chances"], 0.5);
}

#[test]
fn a_bad_line_gets_an_error_alone_and_the_next_is_read() {
    let answers = analyse(
        "--think-ms 0",
        &[
            b"5 5\n1 x\n\xff\xfe\n",
            &b"1 ".repeat(1 << 20)[..],
            b"\n5\n",
        ]
        .concat(),
    );
    let errors = [
        "move 2 (5): the cell is taken",
        "move 2 (x): there is no such cell",
        "the line is not UTF-8",
    ];
    assert_eq!(answers[..3], errors.map(|error| json!({ "error": error })));
    assert_eq!(
        answers[3],
        json!({ "error": "the line is longer than 4096 bytes" })
    );
    assert_eq!(
        (&answers[4]["status"], &answers[4]["best"], answers.len()),
        (&json!("playing"), &Value::Null, 5)
    );
    assert!(answers[4]["chances"].is_null());
}

#[test]
fn an_unproven_position_has_a_move_and_chances_but_no_value() {
    let answer = &analyse("--variant Ultimate --think-ms 30", b"53\n")[0];
    assert!(
        answer["legal"]
            .as_array()
            .unwrap()
            .contains(&answer["best"])
            && answer["value"].is_null()
    );
    assert!((0.2..0.7).contains(&answer["chances"].as_f64().unwrap()));
}
