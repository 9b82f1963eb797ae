//! Definitions of commands, and commands as people type them.

use super::*;

fn node(name: &str, kind: u8, more: Value) -> Value {
    let mut node = json!({"name": name, "description": "x", "type": kind});
    node.as_object_mut()
        .unwrap()
        .extend(more.as_object().cloned().unwrap_or_default());
    node
}

fn command(options: impl IntoIterator<Item = Value>) -> Value {
    json!([node(
        "order",
        1,
        json!({"options": options.into_iter().collect::<Value>()})
    )])
}

fn choices(count: usize, length: usize) -> Value {
    json!({"choices": vec![json!({"name": text(length), "value": "v"}); count]})
}

#[tokio::test]
async fn each_limit_admits_its_boundary_and_refuses_one_more() {
    type Body = fn(usize) -> Value;
    let cases: [(usize, Body); 8] = [
        (100, |n| {
            (0..n)
                .map(|n| node(&n.to_string(), 1, Value::Null))
                .collect()
        }),
        (32, |n| json!([node(&text(n), 1, Value::Null)])),
        (100, |n| {
            json!([node("a", 1, json!({"description": text(n)}))])
        }),
        (100, |n| {
            json!([node(
                "a",
                1,
                json!({"description_localizations": {"hi": text(n)}})
            )])
        }),
        (25, |n| {
            command((0..n).map(|n| node(&n.to_string(), 3, Value::Null)))
        }),
        (25, |n| command([node("a", 3, choices(n, 1))])),
        (100, |n| command([node("a", 3, choices(1, n))])),
        (3, |n| {
            command((0..n).map(|n| node(&n.to_string(), 3, choices(25, 100))))
        }),
    ];
    let rig = Rig::new().await;
    for (limit, body) in cases {
        assert_eq!(
            rig.register(body(limit)).await.code(),
            OK,
            "{}",
            body(limit)
        );
        assert_eq!(
            rig.register(body(limit + 1)).await.code(),
            BAD_FORM,
            "{}",
            body(limit + 1)
        );
    }
}

#[tokio::test]
async fn ill_formed_definitions_are_refused() {
    let rig = Rig::new().await;
    let plain = |name, kind| node(name, kind, Value::Null);
    for body in [
        json!([plain("Upper", 1)]),
        json!([plain("two words", 1)]),
        json!([plain("twice", 1), plain("twice", 1)]),
        json!([node(
            "a",
            1,
            json!({"description_localizations": {"ur": "x"}})
        )]),
        command([plain("sub", 1), plain("text", 3)]),
        command([
            plain("optional", 3),
            node("needed", 3, json!({"required": true})),
        ]),
        command([node("number", 4, choices(1, 1))]),
    ] {
        assert_eq!(rig.register(body.clone()).await.code(), BAD_FORM, "{body}");
    }
}

#[tokio::test]
async fn a_typed_command_is_sent_only_if_it_fits_its_definition() {
    let rig = Rig::new().await;
    let options = [
        node(
            "count",
            4,
            json!({"required": true, "min_value": 1, "max_value": 4}),
        ),
        node(
            "size",
            3,
            json!({"choices": [{"name": "Large", "value": "l"}]}),
        ),
        node("note", 3, json!({"max_length": 12})),
        node("hot", 5, Value::Null),
        node("for", 6, Value::Null),
    ];
    rig.register(command([node("pizza", 1, json!({"options": options}))]))
        .await;
    let read = |text| {
        let world = rig.discord.shared.world();
        typing::read(
            &world,
            world.channel(rig.channel).unwrap(),
            rig.ann,
            text,
            true,
        )
        .map(|typed| typed.data)
    };

    let data = read("/order pizza note:no  olives: size:large count: 4 hot:True for:@ann").unwrap();
    let given = data["options"][0]["options"].as_array().unwrap();
    let values: Value = given.iter().map(|option| option["value"].clone()).collect();
    assert_eq!(values, json!(["no  olives:", "l", 4, true, rig.ann]));
    assert_eq!(
        data["resolved"]["users"][rig.ann.to_string()]["username"],
        "ann"
    );

    assert_eq!(
        read("/ORDER Pizza 4 Size:L FOR:@ANN").unwrap(),
        read("/order pizza count:4 size:l for:@ann").unwrap()
    );

    for (text, reason) in [
        ("/order pizza 1 count:1", "count is given twice."),
        (
            "/Order PIZZA 5",
            "count must be a whole number from 1 to 4.",
        ),
        ("/eat", "There is no command /eat here."),
        ("/order", "/order needs one of: pizza."),
        ("/order pizza", "/order pizza needs count."),
        (
            "/order pizza crust:thin",
            "/order pizza has no option crust:thin.",
        ),
        (
            "/order pizza count:5",
            "count must be a whole number from 1 to 4.",
        ),
        ("/order pizza count:1 count:1", "count is given twice."),
        ("/order pizza count:1 size:s", "size must be one of: Large."),
        (
            "/order pizza count:1 note:thirteen long",
            "note must be 1 to 12 characters long.",
        ),
        ("/order pizza count:1 hot:yes", "hot must be true or false."),
        (
            "/order pizza count:1 for:@nobody",
            "for must be a member of this server.",
        ),
    ] {
        assert_eq!(read(text), Err(Refused::new(reason)));
    }
}

#[tokio::test]
async fn commands_are_offered_only_where_they_were_registered() {
    let rig = Rig::new().await;
    rig.register(json!([node("global", 1, json!({"contexts": [0]}))]))
        .await;
    let path = format!("/applications/{BOT}/guilds/{}/commands", rig.guild);
    rig.call("PUT", &path, json!([node("local", 1, Value::Null)]))
        .await;
    let elsewhere = rig
        .discord
        .add_channel(rig.discord.add_guild("hi"), "general");
    assert_eq!(rig.discord.commands(rig.channel), ["local", "global"]);
    assert_eq!(rig.discord.commands(elsewhere), ["global"]);
    assert!(
        rig.discord
            .commands(rig.discord.add_direct_channel())
            .is_empty()
    );
}
