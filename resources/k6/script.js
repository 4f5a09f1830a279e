// A load test of jsongauge, for k6. It holds the payloads of its run.
//
//   k6 run -e BASE_URL=http://HOST:PORT -e SUMMARY=one.json THIS_FILE
//   jsongauge import one.json
//
// DURATION (in seconds), VUS, RATE and PART override the plan below. With --execution-segment, several instances share
// the load, and their summaries import as one result.
import { check } from "k6";
import execution from "k6/execution";
import http from "k6/http";
import { Counter, Gauge } from "k6/metrics";

const plan = PLAN_OF_THE_RUN;

function required(name, value) {
  if (!value) throw new Error(`this script needs -e ${name}`);
  return value;
}

const [base, query] = required("BASE_URL=URL", __ENV.BASE_URL || plan.baseUrl).split("?");
const partNames = Object.keys(plan.parts);
const routes = required(`PART=${partNames.join(" or ")}`, plan.parts[__ENV.PART || partNames[0]]);
const ownBody = plan.needsBody ? open(required("BODY=FILE", __ENV.BODY)) : null;
const headers = { "Content-Type": "application/json" };
for (const name of plan.headerNames) {
  const variable = `JSONGAUGE_HEADER_${name.toUpperCase().replace(/[^A-Z0-9]/g, "_")}`;
  headers[name] = required(`${variable}=VALUE`, __ENV[variable]);
}
const writes = routes.some((route) => route.turns.some((turn) => !/^(GET|HEAD|OPTIONS)$/.test(turn.method)));
if (writes && (plan.isService || __ENV.BASE_URL)) {
  required("ALLOW_WRITES=1, since it sends more than GET to that address", __ENV.ALLOW_WRITES === "1");
}

const vus = Number(__ENV.VUS || plan.vus);
const duration = `${Number(__ENV.DURATION || plan.seconds)}s`;
const iterationsPerMinute = Math.round((60 * Number(__ENV.RATE || plan.rate)) / (routes[0].deleteAs ? 2 : 1));

export const options = {
  scenarios: {
    load: iterationsPerMinute
      ? { executor: "constant-arrival-rate", rate: iterationsPerMinute, timeUnit: "1m", preAllocatedVUs: vus, duration }
      : { executor: "constant-vus", vus, duration },
  },
  // With the tag url, each id would become a series of its own.
  systemTags: ["name", "method", "status", "check", "expected_response"],
  summaryTrendStats: ["min", "avg", "med", "p(95)", "p(99)", "max"],
  thresholds: { checks: ["rate==1"] },
  maxRedirects: 0,
  noUsageReport: true,
};

// Percentiles of several instances cannot be combined, but counts can: these are 3% wide, from 10 µs to 100 s.
const SHORTEST_NS = 1e4;
const WIDTH = 1.03;
const latencyCounts = Array.from(
  { length: 546 },
  (_, index) => new Counter(`jsongauge_latency_ns_${Math.round(SHORTEST_NS * WIDTH ** index)}`),
);
const segmentEnds = [new Gauge("jsongauge_segment_start"), new Gauge("jsongauge_segment_end")];

const started = new Gauge("jsongauge_started_unix_s");

function noteSegment() {
  started.add(execution.scenario.startTime / 1000);
  const segment = execution.test.options.executionSegment || "0:1";
  segment.split(":").forEach((end, side) => {
    const [numerator, denominator] = end.split("/");
    segmentEnds[side].add(Number(numerator) / Number(denominator || 1));
  });
}

function send(method, path, body, name, status, keepsReply) {
  const url =
    (path ? base.replace(/\/$/, "") + path : base) + (query ? `${path.includes("?") ? "&" : "?"}${query}` : "");
  const reply = http.request(method, url, body, {
    headers,
    tags: { name },
    timeout: `${plan.timeoutSeconds}s`,
    responseType: keepsReply ? "text" : "none",
  });
  const index = Math.round(Math.log((reply.timings.duration * 1e6) / SHORTEST_NS) / Math.log(WIDTH));
  latencyCounts[Math.min(Math.max(index, 0), latencyCounts.length - 1)].add(1);
  const isGood = status ? reply.status === status : reply.status >= 200 && reply.status < 300;
  return check(reply, { status: () => isGood }) ? reply : null;
}

// A struct writes null for a member that its payload lacked.
function isSame(one, other) {
  if (one === null || one === undefined) return other === null || other === undefined;
  if (typeof one !== "object" || typeof other !== "object" || other === null) return one === other;
  if (Array.isArray(one) !== Array.isArray(other) || (Array.isArray(one) && one.length !== other.length)) return false;
  const member = (object, key) => (Object.prototype.hasOwnProperty.call(object, key) ? object[key] : null);
  return [...Object.keys(one), ...Object.keys(other)].every((key) => isSame(member(one, key), member(other, key)));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (_) {
    return undefined;
  }
}

// Comparing every reply would make k6 the limit.
const CHECK_EVERY = 101;
const sentByRoute = routes.map(() => 0);

// Steps of the golden ratio spread each route evenly, within every segment too.
function routeOf(iteration) {
  let place = (iteration * 0.6180339887498949) % 1;
  return Math.max(
    routes.findIndex((route) => (place -= route.share) < 0),
    0,
  );
}

export default function () {
  if (execution.vu.iterationInScenario === 0) noteSegment();
  const iteration = execution.scenario.iterationInTest;
  const index = routeOf(iteration);
  const route = routes[index];
  const turn = route.turns[(execution.vu.idInTest + sentByRoute[index]++) % route.turns.length];
  const checksValues = "reply" in turn && iteration % CHECK_EVERY === 0;
  const reply = send(
    turn.method,
    turn.path,
    turn.body || ownBody,
    route.name,
    route.status,
    checksValues || route.deleteAs,
  );
  const value = reply && (checksValues || route.deleteAs) ? parsed(reply.body) : undefined;
  const id = route.deleteAs && value ? value.id : undefined;
  if (reply && checksValues) {
    const expected = route.deleteAs ? { id, ...parsed(turn.reply) } : parsed(turn.reply);
    check(value, { values: () => value !== undefined && (turn.reply === null || isSame(value, expected)) });
  }
  // Without an id of its own, the DELETE would name the whole collection.
  if (reply && route.deleteAs && check(id, { id: () => /[^.]/.test(String(id ?? "")) })) {
    send("DELETE", `${turn.path}/${encodeURIComponent(id)}`, null, route.deleteAs, route.status && 204, false);
  }
}

export function handleSummary(data) {
  const file = __ENV.SUMMARY || "k6-summary.json";
  const requests = data.metrics.http_reqs ? data.metrics.http_reqs.values : { count: 0, rate: 0 };
  return {
    [file]: JSON.stringify(data),
    stdout: `${requests.count} requests, ${Math.round(requests.rate)} a second. Now: jsongauge import ${file}\n`,
  };
}
