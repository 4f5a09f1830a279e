# The user's settings must not alter what is measured; those for proxies and caches still apply. An empty variable
# would fall back to what `go env -w` stored, so each gets a value. "," is an empty list of experiments.
set(ENV{CGO_ENABLED} 0)
set(ENV{GO111MODULE} on)
set(ENV{GOAMD64} v1)
set(ENV{GOEXPERIMENT} ",")
set(ENV{GOFIPS140} off)
set(ENV{GOFLAGS} -buildvcs=false)
set(ENV{GOWORK} off)
unset(ENV{GOROOT})
