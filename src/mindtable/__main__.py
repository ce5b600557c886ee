from mindtable.cli import main

main()
