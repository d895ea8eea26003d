# cmake -DPROGRAM=file -DMAN=file -DCOMPLETION=file -P manuals.cmake
cmake_minimum_required(VERSION 3.22)

function(save_help form path)
  execute_process(COMMAND ${PROGRAM} --help=${form} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${path} "${text}")
endfunction()

save_help(man ${MAN})
save_help(bash ${COMPLETION})
