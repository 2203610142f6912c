from tfrepro.cli import main

main()
