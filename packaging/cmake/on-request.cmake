# Engines that have only a manifest here: the application sets them up when the user asks.

# Writes the manifest of `id`, whose member LANGUAGE holds the further arguments, which are members in JSON.
function(jsongauge_recipe language)
    jsongauge_about()
    list(JOIN ARGN ", " recipe)
    file(GENERATE OUTPUT "${JSONGAUGE_ENGINE_DIR}/${id}.json"
        CONTENT "{\"id\": \"${id}\", ${about}, \"${language}\": {${recipe}}, \"order\": ${arg_ORDER}}\n")
endfunction()

# jsongauge_python_engine(ID ORDER n TITLE text [USUAL] LIBRARY name [VERSION pinned])
# A library without a version is part of Python.
function(jsongauge_python_engine id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE;LIBRARY;VERSION" "")
    jsongauge_recipe(python "\"script\": \"sources/python/engine.py\"" "\"library\": \"${arg_LIBRARY}\""
        "\"version\": \"${arg_VERSION}\"")
endfunction()

# jsongauge_rust_engine(ID ORDER n TITLE text [USUAL] [NEEDS text] LIBRARY crate VALUE type)
# VALUE is the library's type for any value.
function(jsongauge_rust_engine id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE;NEEDS;LIBRARY;VALUE" "")
    jsongauge_recipe(rust "\"sources\": \"sources/rust\"" "\"program\": \"jsongauge-${id}\""
        "\"library\": \"${arg_LIBRARY}\"" "\"value\": \"${arg_VALUE}\"")
endfunction()

# jsongauge_java_engine(ID ORDER n TITLE text [USUAL] IMPORTS class... ANNOTATION text VALUE class TOKEN class)
# A field's ANNOTATION ends before its key. VALUE holds any value, and TOKEN captures a generic type.
function(jsongauge_java_engine id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE;ANNOTATION;VALUE;TOKEN" "IMPORTS")
    list(JOIN arg_IMPORTS "\", \"" imports)
    jsongauge_recipe(java "\"sources\": \"sources/java\"" "\"library\": \"${id}\"" "\"imports\": [\"${imports}\"]"
        "\"annotation\": \"${arg_ANNOTATION}\"" "\"value\": \"${arg_VALUE}\"" "\"token\": \"${arg_TOKEN}\"")
endfunction()

# jsongauge_node_engine(ID ORDER n TITLE text [USUAL])
function(jsongauge_node_engine id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE" "")
    jsongauge_recipe(javascript "\"script\": \"sources/javascript/engine.js\"")
endfunction()
