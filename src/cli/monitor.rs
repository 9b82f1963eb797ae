//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use metrics::gauge;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

use crate::tables::Tables;

pub const ADDRESS_HELP: &str = "Choose one of this machine's addresses, and a free port above 1023";

/// In seconds, from a drawing to Discord's limit for a response.
const BUCKETS: [f64; 12] = [
    0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.5, 3.0,
];

pub struct Monitor {
    tables: Arc<Tables>,
    shards: usize,
    has_commands: Arc<AtomicBool>,
    recorder: PrometheusHandle,
}

impl Monitor {
    /// Starts recording metrics, and serves them in the background.
    pub async fn serve(
        address: SocketAddr,
        tables: Arc<Tables>,
        shards: usize,
        has_commands: Arc<AtomicBool>,
    ) -> anyhow::Result<()> {
        let listener = TcpListener::bind(address).await.map_err(|error| {
            anyhow!("cannot listen on METRICS_ADDR ({address}): {error}. {ADDRESS_HELP}")
        })?;
        tracing::info!(
            "serving /healthz and /metrics on http://{}",
            listener.local_addr()?
        );
        let recorder = PrometheusBuilder::new()
            .set_buckets(&BUCKETS)?
            .install_recorder()?;
        let monitor = Arc::new(Self {
            tables,
            shards,
            has_commands,
            recorder: recorder.clone(),
        });
        let routes = Router::new()
            .route("/healthz", get(health))
            .route("/metrics", get(metrics))
            .with_state(monitor);
        tokio::spawn(axum::serve(listener, routes).into_future());
        // Without this, samples pile up between scrapes.
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(5)).await;
                recorder.run_upkeep();
            }
        });
        Ok(())
    }

    /// Updates the gauges, and says which parts are up.
    async fn examine(&self) -> [(&'static str, bool); 3] {
        let live = self.tables.count_live().await;
        let connected = self.tables.heartbeats.connected();
        let gateway = connected == self.shards;
        // A full disk can still be read, so the heartbeat has a say too.
        let database = live.is_ok() && !self.tables.heartbeats.is_failing();
        let commands = self.has_commands.load(Ordering::Relaxed);
        gauge!("ludo_commands_registered").set(u8::from(commands));
        gauge!("ludo_gateway_up").set(u8::from(gateway));
        gauge!("ludo_shards_connected").set(connected as f64);
        gauge!("ludo_database_up").set(u8::from(database));
        gauge!("ludo_tables_in_memory").set(self.tables.count_in_memory() as f64);
        if let Ok(live) = live {
            gauge!("ludo_live_tables").set(live as f64);
        }
        [
            ("gateway", gateway),
            ("database", database),
            ("commands", commands),
        ]
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> (StatusCode, String) {
    let parts = monitor.examine().await;
    let word = |up| if up { "ok" } else { "down" };
    let status = if parts.iter().all(|&(_, up)| up) {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let lines = parts.map(|(name, up)| format!("{name}: {}\n", word(up)));
    (status, lines.concat())
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> String {
    monitor.examine().await;
    monitor.recorder.render()
}
